<!-- Trident | 三叉戟 -->
<bulletml>
  <!-- Three ways, the middle one aimed. -->
  <action label="top">
    <wait>10+$rand*20</wait>
    <repeat>
      <times>1+2.4*$rank</times>
      <action>
        <fire><direction type="aim">-22</direction><speed>1.7+1.2*$rank</speed><bulletRef label="red-dart"/></fire>
        <repeat>
          <times>2</times>
          <action>
            <fire>
              <direction type="sequence">22</direction>
              <speed>1.7+1.2*$rank</speed>
              <bulletRef label="red-dart"/>
            </fire>
          </action>
        </repeat>
        <wait>9</wait>
      </action>
    </repeat>
    <wait>140-70*$rank</wait>
  </action>
  <bullet label="red-dart"/>
</bulletml>
