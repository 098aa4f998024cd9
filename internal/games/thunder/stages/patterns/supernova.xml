<!-- Supernova | 超新星 -->
<bulletml>
  <!-- Shells of fire fly out and burst, over a spiral on the golden angle. -->
  <action label="top">
    <repeat>
      <times>9999</times>
      <action>
        <repeat>
          <times>2</times>
          <action>
            <fire>
              <direction type="sequence">137.5</direction>
              <speed>1.2+0.5*$rank</speed>
              <bulletRef label="gold-pellet"/>
            </fire>
          </action>
        </repeat>
        <wait>7-5*$rank</wait>
      </action>
    </repeat>
  </action>
  <action label="top-shell">
    <wait>40</wait>
    <repeat>
      <times>9999</times>
      <action>
        <fire><direction type="absolute">60*$rand</direction><speed>3.2</speed><bulletRef label="red-orb"/></fire>
        <repeat>
          <times>5</times>
          <action>
            <fire><direction type="sequence">60</direction><speed>3.2</speed><bulletRef label="red-orb"/></fire>
          </action>
        </repeat>
        <wait>110-66*$rank</wait>
        <actionRef label="wave"><param>16.5+20*$rank-(16.5+20*$rank)%1</param></actionRef>
        <wait>110-66*$rank</wait>
      </action>
    </repeat>
  </action>
  <bullet label="red-orb">
    <action>
      <changeSpeed><speed>0</speed><term>60</term></changeSpeed>
      <wait>66</wait>
      <actionRef label="burst"><param>4.5+9*$rank-(4.5+9*$rank)%1</param></actionRef>
      <vanish/>
    </action>
  </bullet>
  <action label="burst">
    <fire><direction type="relative">0</direction><speed>1.3+0.6*$rank</speed><bulletRef label="pink-star"/></fire>
    <repeat>
      <times>$1-1</times>
      <action>
        <fire>
          <direction type="sequence">360/$1</direction>
          <speed>1.3+0.6*$rank</speed>
          <bulletRef label="pink-star"/>
        </fire>
      </action>
    </repeat>
  </action>
  <action label="wave">
    <fire><direction type="aim">0</direction><speed>1.8+0.8*$rank</speed><bulletRef label="violet-dart"/></fire>
    <repeat>
      <times>$1-1</times>
      <action>
        <fire>
          <direction type="sequence">360/$1</direction>
          <speed>1.8+0.8*$rank</speed>
          <bulletRef label="violet-dart"/>
        </fire>
      </action>
    </repeat>
  </action>
  <bullet label="gold-pellet"/>
  <bullet label="pink-star"/>
  <bullet label="violet-dart"/>
</bulletml>
