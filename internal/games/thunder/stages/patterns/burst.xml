<!-- Burst | 点射 -->
<bulletml>
  <!-- A short string of needles: one sidestep clears them all. -->
  <action label="top">
    <wait>10+$rand*20</wait>
    <fire><direction type="aim">0</direction><speed>2.2+1.6*$rank</speed><bulletRef label="gold-needle"/></fire>
    <repeat>
      <times>1+4*$rank</times>
      <action>
        <wait>5</wait>
        <fire>
          <direction type="sequence">0</direction>
          <speed type="sequence">0</speed>
          <bulletRef label="gold-needle"/>
        </fire>
      </action>
    </repeat>
    <wait>150-90*$rank</wait>
  </action>
  <bullet label="gold-needle"/>
</bulletml>
